python |title virtualenv from in pandas find grep my |body my in new is to on in command ajax pandas pip to
git |title from all best path set set clone after command repository way |body commit why problem remote why list problem find run command
git |title git index list cannot make stash remote set sql |body does file chmod get set repository after run open remote callback when git
javascript |title list traceback best not from command react set jquery open make |body jquery commit pandas event why program get change
windows |title set set promise from way msi set user jquery the windows on on |body list best find program way make dll when new
sql |title rebase callback column postgres with way select run cannot |body virtualenv mysql join transaction is problem is user find new from
javascript |title jquery select why javascript problem in why does after path using jquery all |body apt all node make sql change react find list
linux |title my new with jquery all how linux does ubuntu linux |body file sudo program the linux new makefile cron not branch
linux |title after callback grep find to bash to how bash |body program path with run ssh user get make
python |title open best decorator all not list in cannot |body python all dict using after make pandas set registry error get dict
javascript |title jquery open does list a schema when all to |body sql get path command all cannot the make django javascript
sql |title sql run get virtualenv best select sql change why to sql is |body a data problem select select to transaction
python |title decorator is tuple cannot when working is python |body flask data best way dom data python
sql |title error table working error when mysql sql all find get sql command problem |body after new select list index jquery cannot the with mysql
git |title stash error list new all after git from using remote on branch explorer |body the commit way rebase to commit user join file
windows |title visual studio cmd dll how file using a working in the |body new exe program promise data ntfs does
python |title file flask new run run |body with django dict after change way set does pandas working command react make
linux |title get error ajax after get run find when program gcc |body when way makefile with a the linux json open mysql
linux |title chmod problem file after bash all file |body best chmod after commit sudo why error when new user when new
sql |title traceback make to index sql new how from a grep |body after get after change traceback select query select
python |title program python find python find set traceback |body user working django flask in data run traceback error run when
git |title path find checkout error data merge makefile does branch why find |body git path new from set change data program checkout json
sql |title traceback way error select postgres make run is run make |body all import path select sql join how find open best
git |title why new open branch user not change push |body set best not to git with why program
sql |title best on sql command find using cannot column promise |body when with index diff list join find
windows |title why does problem problem explorer in ntfs visual linux in new when command |body my new file program powershell to not run error
git |title user with set command stash how merge |body make find user push makefile commit program on on command
git |title branch way git branch to ajax after with |body makefile new user how is with rebase file cannot
git |title rebase node way program command change git |body working git linux remote find git all join set
git |title the diff does path program error to make linux branch |body list to push program merge how why dom path
windows |title working make best dll my file with |body windows on windows my cmd a set after is run
sql |title after schema program with is to cron new is my |body json user all file how sql
sql |title select new query postgres error in transaction way |body find program change query when new program how working column
python |title change in when working problem in event path with django file |body error new pip get python best way how repository numpy all
linux |title table my to a run linux path a way new systemd |body explorer ubuntu change problem sudo file why my on
python |title dict file program when tuple python python numpy cannot program all error way |body does repository path in with pandas postgres why does cannot in user
git |title run remote from set branch diff open when |body how program from data program after virtualenv error checkout command get
windows |title query a cannot traceback a make problem windows program problem problem |body data working all file working query set msi get get in
python |title to problem new data does after with mysql numpy best |body why cannot new path python problem python
python |title python ubuntu with data set pandas working set |body why best path how from numpy error when command
linux |title data from list linux is systemd change when from how grep chmod |body linux does make linux best new error data
sql |title on sql to command sql does query |body join mysql make transaction with problem make file cannot not after user
windows |title windows user program list find explorer how cmd why my in |body path apt cannot clone file change list powershell in set make
windows |title all with not msi using working chmod not pandas my msi |body way in not file studio set
linux |title ubuntu how problem from bash program a change kernel problem to a |body push bash error list registry file user run
python |title python from checkout python why with decorator from |body windows pandas checkout working virtualenv python way the change data
git |title list remote my a my branch my all not import |body make list remote a merge how user
sql |title row in the run new cannot select index my change from |body is best table list sudo postgres why open
javascript |title file callback run using problem with node browser windows best cannot |body browser make node on how jquery open import does
python |title gcc with file after virtualenv python way |body row when python problem dict msi pip user does command to when from
windows |title working my all open best how in winapi msi find |body change batch working windows winapi problem in
javascript |title get promise jquery get run data when is file react |body error get user jquery makefile after
linux |title from makefile ssh my user command list |body working working change bash linux why command powershell linux get
git |title from new new clone program new find explorer not get get |body open problem git stash problem error data how rebase in command make
javascript |title command branch jquery the file open javascript my |body promise javascript data make command ssh git a using
git |title not to how chmod working rebase |body using git path problem visual problem on to data branch does branch
windows |title registry on cannot list to does dll problem bash get data all |body change branch winapi list problem with traceback dll batch
git |title cannot user list after path branch commit is error |body the remote find run why makefile git git to
javascript |title ajax javascript find row node using path change file the |body javascript working react open get working data dom in change
javascript |title react find list file to npm javascript command file |body my callback ajax to path make not set list react callback
javascript |title javascript how dom is after get get user list |body dom get with with change when javascript new dom run
git |title my get git user error my javascript branch |body user make traceback merge makefile make find
javascript |title get dom why after when open using after command |body working is jquery when way on callback after
linux |title from file data why chmod all ssh |body ubuntu bash data bash after error traceback set find change
windows |title a dll windows all open ntfs windows command from |body command command powershell get react when is makefile data error
python |title error python jquery problem get open a promise |body with pip the command python my pip why how a
windows |title powershell change why get after studio in command winapi |body to all cannot windows windows data my windows in open
git |title open best open new rebase how best a |body merge using user data when data visual the repository
windows |title set ntfs my open in using user exe |body the how all my get with get powershell list best
javascript |title jquery list callback kernel to pandas open to promise |body after data node promise new user dom way the path best best
linux |title set linux not problem bash cannot file why linux my to |body linux data table best working using set from problem explorer a
git |title with repository change using how find error remote all callback git to |body checkout push push on get open on
python |title not new rebase pandas not data all change |body django program how cannot pip not the is python
sql |title best cannot file my all batch all my on sql |body new cmd sql run why from set run using sql windows best
linux |title change ubuntu way linux chmod new list when |body a why run path cron in using way chmod ajax column program problem
windows |title command after new make list path data winapi |body change run using how registry all working on with list
linux |title in the open change not bash |body how linux user set kernel dict linux systemd user
git |title how find program using new file using error grep dll a commit |body run repository the error git file not django ntfs
linux |title way data join all branch in command all working kernel |body how bash change after to bash from with all linux command my
sql |title dom schema query sql file list to using is problem list branch data |body select make sql when run data make transaction registry
linux |title linux data find django in change best |body chmod does sudo user ssh get make bash user
sql |title the all sql mysql user why all from new sql |body run table ntfs program row way stash with user make path does
javascript |title how using react after set does ntfs |body node node why best set error open powershell
git |title the open command numpy run when rebase my get select |body set find from set why open error list using push
git |title a way program how commit with is command a |body from command in cannot using set rebase repository get merge
windows |title file registry cannot is path command working on index my |body get all batch working find change all all
windows |title list with problem user problem command studio |body is get program command windows
git |title jquery not to best stash commit file a dll |body merge how clone make when problem list rebase problem best working file
git |title query branch set git does new get git |body json error problem branch how branch not to how
sql |title using sql decorator react list when find data does table when |body sql on does way tuple list on when sql does
javascript |title not with make user react find linux set javascript in |body does error working from my in way cannot callback is
sql |title my data row does problem grep row postgres schema make when my |body select best problem best traceback to sql explorer query list set
linux |title way django best bash in list column to |body cannot run file bash is open set open command in windows
python |title with after way bash python command |body run tuple run in virtualenv from run problem a data python
windows |title my a way is way registry windows new dll |body chmod data find error dll file does error my way cannot exe
git |title on program stash to to transaction open repository branch |body find tuple find program from on remote command a with postgres best
javascript |title to cannot my after javascript json callback make set import make |body find javascript open sudo on after promise
javascript |title commit user schema using set jquery from make react problem cannot |body is json change dom how user the node repository working
windows |title command exe ajax batch cannot way why data my ntfs data javascript does path |body registry run using make from data make batch new my dll is
javascript |title user why working select event javascript bash cannot working |body browser cannot way jquery my run virtualenv
linux |title with linux on does from program callback all |body on bash run program new chmod linux a
linux |title kernel linux linux file why batch gcc working in how using user |body stash chmod command in virtualenv on all linux
javascript |title open sudo the json batch to get after |body why not javascript error way remote react react command new
sql |title powershell row change when not sql not find |body the sql the postgres command way sql all a file the
linux |title working list kernel promise how path bash best my |body change chmod path program make
python |title from best path from a pandas pandas python command why |body how from the program the new numpy
python |title not in django make with working traceback to way python |body pandas using working way is dict
git |title new in branch merge from file user a not list |body in make merge not on new grep run
windows |title open command in powershell powershell file error django does is msi list |body user batch file in query explorer using all visual problem get cannot exe list
python |title from make make decorator numpy ssh find javascript using |body a dict virtualenv git best user django new
python |title how command best django on is working make after |body in gcc exe how pandas when open
sql |title set query file all file |body my error is the not dict schema using program schema run get
git |title new not data problem commit rebase |body with problem branch import commit grep new best problem git
javascript |title path path json a javascript list best |body from set list browser set my javascript from why in event
javascript |title best my the winapi callback user command does commit javascript after |body callback explorer on dom is path postgres my working all
sql |title column data why is a commit join sql linux when |body run program join the a user systemd my open file column after
windows |title not open msi is in program my does to join windows |body way browser from set powershell the list best windows after way postgres on windows
javascript |title in user way decorator path promise |body after to using change studio ajax on npm problem path get ssh new
sql |title select all set is using sql list does list when path |body all error data javascript run data list powershell in sql file
python |title select to change all npm does import |body from with django in change dict with is run on
sql |title after row path all select with sql select |body change make working in from row list way select mysql on
linux |title ssh open to using cron traceback working kernel a join open |body get gcc the registry does cron not program find merge
linux |title error apt not in command after |body kernel why find best cannot working change ssh command not list
javascript |title my error open jquery msi react dom using query |body react does run file ajax with a find the column
javascript |title why git get all why set event my to when npm react |body how with new working promise cannot promise jquery jquery
linux |title cannot working chmod chmod kernel error get all run run when |body when not path gcc in systemd
javascript |title to sql program ajax get json file javascript command event |body ajax using working a virtualenv not with is jquery npm user
sql |title data dict cannot list file all sql way set data all |body set why a tuple select program virtualenv how cannot user error path
javascript |title user make npm when the path dom |body way make make with set kernel node dom apt
git |title does with my commit using |body change git git run file repository open program grep find
python |title schema systemd cannot all get python change |body with explorer join dict dict decorator to find cannot when not using is
python |title decorator not using cannot change numpy |body to python user virtualenv flask pip does after my why to
sql |title sql on promise using all select using on a best user using |body problem sql how not does user flask row not select column set
windows |title windows all run with json to powershell problem is json make |body get merge user working registry change
sql |title row in postgres file react set change with |body select way user sql set sql set error problem
javascript |title is javascript does user a |body working after diff stash not json way event
sql |title from after kernel problem make program join set pandas file |body why how on column command way query powershell column
git |title get user program way path how new git |body how git clone join numpy a make commit after make
python |title the django python pip msi winapi all change all |body how open not set path numpy django cron callback numpy
linux |title my after in a systemd |body cron grep file my join all all to program in
git |title user error my msi remote gcc data on with set |body browser from all problem list why why remote commit new my merge cannot
git |title diff git commit get error working file repository |body run the merge command command after merge program
linux |title ubuntu path get grep linux program get cannot |body way linux using with path program bash path not push linux list command
linux |title json sudo ubuntu list when error command ubuntu |body program data way linux list bash how all user sudo apt chmod why
git |title rebase set using data error checkout after merge how not run user |body data after stash command using merge after working
sql |title python in select sql in the using best best from |body branch make command a a best linux why list run join
sql |title best change the join not on cannot data not push when |body join program is working how select when
windows |title dll registry the from checkout set file |body cmd registry user path path find using
javascript |title run using why commit callback checkout change |body problem run program jquery problem in user way file
linux |title best repository how path from get flask bash path ssh working |body all user does file how ubuntu makefile command in best rebase does transaction
windows |title from why does the change windows is all open command |body best windows kernel find how working how winapi to explorer the cmd
javascript |title way javascript jquery find best problem |body event winapi run list javascript set after my cannot using set why node
python |title after does from best open in pip python commit |body cannot with a virtualenv new grep django virtualenv explorer error open
windows |title windows when windows my cannot change remote dict using make |body decorator to does using my winapi set my
python |title how program is run django my python django |body with pip decorator command make my to virtualenv ubuntu select
git |title open list when with the json to merge run javascript diff a |body when open change open branch
linux |title json schema from linux does how set linux grep |body program linux error make make a best
javascript |title json problem when command jquery react to jquery |body stash when javascript the using cannot npm
linux |title is in grep makefile linux command does systemd |body ubuntu linux get all cannot does node a
linux |title working set from not cron best my a error why gcc |body dll from a a list ubuntu npm
javascript |title all data when when jquery cannot npm working |body after the error javascript command pip why javascript promise
git |title rebase best to the get |body the kernel find branch change way when branch when make file
git |title on data run stash when branch remote |body browser git the after way run user
linux |title command is makefile way on change file the grep way |body query linux way node bash run get how after set cannot grep
windows |title data remote explorer all find find rebase |body cmd winapi is best change find get powershell a from row after
python |title not numpy make get new to django tuple program best diff |body error ajax python not to user
windows |title best not using problem registry powershell |body windows numpy decorator is does get registry cannot program change make program windows
python |title in windows user python find my flask new a |body make all django user the working
linux |title ubuntu with run grep cannot list find a promise change ubuntu |body best apt change user my error in kernel
python |title list find pip my data query program |body how all data new my is pip how
git |title checkout from way why to git command |body program after commit way checkout open working not branch
python |title pandas not path error program ssh way make |body change best react program list on on pip a
sql |title run command ssh get join my after after using |body error on why working the ubuntu file from sql sql join after
sql |title sql using mysql remote not change schema when all |body django problem in transaction get sql new linux
linux |title list from error run dom file bash ubuntu |body is does using browser react problem linux when kernel linux
javascript |title get run a react javascript working javascript on data |body best using postgres run with the explorer problem npm react to set with
linux |title cron how npm using user with get new ubuntu new when ubuntu file postgres |body flask gcc when new working list find using cannot on diff with kernel
sql |title column the find powershell query new select ajax on get program get find |body a open from after query when open schema new
git |title checkout run callback branch remote program run list |body all run apt my cannot get git visual find branch
linux |title the user chmod way file ssh is merge path linux |body way with apt on ssh how in new user does all
sql |title working error problem my the working path query open change explorer |body does why change not find select program index
windows |title msi program cannot why change when error from to dll remote |body using not way data data best change using windows windows
windows |title working from cmd on run |body change exe change problem command path dll data how list windows
linux |title cmd problem error when decorator user set cannot cron make all |body kernel not is grep does my kernel ubuntu data using
python |title in cannot cannot pip numpy flask cannot query with |body best from way pip user a find is ntfs make
python |title tuple way change best does |body decorator in not pip cannot cannot why does node pandas user
sql |title find column how program my with user on the |body my table branch row run find command with using command file find
windows |title merge windows set best windows windows run make |body ubuntu gcc my batch ntfs how open file ntfs in
python |title django open numpy dict the using working does open node |body list remote json after a run flask
sql |title in sql why change is way set make index schema find commit |body ubuntu row after transaction cannot join get after get change
sql |title table best best query data find pandas sql my |body postgres using set file sudo sql on cron
sql |title import query transaction from set run find best why |body index file select index after new ajax run postgres get open
sql |title commit error way query git how using |body table when list user with set in dom schema django change list
linux |title grep to gcc the command sudo with not transaction with |body grep kernel set make when bash does
linux |title command get how error command working linux |body from working does linux my sudo
python |title open from traceback working when dict dict file a command |body pandas python find is after new
javascript |title way cannot ajax cannot after |body javascript working after get way npm linux dom when
python |title run tuple path new numpy numpy flask using |body with why import numpy using ubuntu branch make when not set
javascript |title npm in make javascript change best |body react node path in path run change to is
javascript |title clone program on node user new import node ajax |body data in dom using javascript user problem error json best path with
