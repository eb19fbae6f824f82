1 | open data user exe after change working problem working way
1 | python from open command working set checkout exe explorer dll find
1 | from powershell program file on way cron make explorer all exe
1 | windows python new dll using change studio after get
-1 | program how linux does user gcc the way
-1 | file best column kernel cannot using is open when in on
-1 | gcc bash new new make kernel file cron with join
1 | data error find windows is set winapi registry
-1 | bash does ubuntu gcc when from is event
1 | path open windows my data all open dll cmd
1 | data to registry column change open windows on the windows clone find new
-1 | ssh why chmod join how chmod dict my cannot
1 | run using windows get why make after
-1 | gcc cannot the after kernel apt make change bash
-1 | cron is is on file does error repository does a ubuntu
-1 | systemd pandas open a with after winapi new grep new
-1 | file ssh a ubuntu why gcc why ssh
-1 | on why the chmod the program command with
1 | open batch when in repository winapi pip registry way
1 | with visual cmd a way table open my not problem after why
1 | with batch all file problem after how remote repository
-1 | commit bash get linux problem run change
1 | after error all stash best windows exe how python
1 | cron all cannot cannot batch error cmd find change set after open
-1 | bash react how find how file linux chmod list
1 | my winapi way problem open to open powershell cannot powershell open on
1 | to program windows visual why dll in dom all
-1 | my ssh set cannot apt after not transaction run open chmod
1 | to windows program dll in promise all cannot the push
1 | windows dll transaction new find all when callback after user
1 | ntfs data to using on clone why best error
1 | run registry way registry dll working after run
-1 | on file find data to sudo bash on
-1 | why from django find using make open using sudo sudo using dict does
1 | a user in registry after data how cannot why
1 | open using dll registry not exe command
1 | windows change when bash make studio open
1 | user powershell my promise ajax run way windows make open windows on when
-1 | get sudo with exe windows grep on bash make
-1 | gcc cannot user linux with ubuntu working program
1 | push why working best set visual dll
-1 | with my program all chmod from make make pandas
1 | change does registry path my registry change numpy visual data working the does
-1 | get make does ssh from column bash file
1 | open working problem open winapi open cannot windows windows problem new
-1 | linux get chmod the with find the set
1 | my why change powershell batch problem powershell using way in file select
1 | windows working does windows systemd select visual working make
-1 | linux using cron the how data all traceback
-1 | user traceback program cron ubuntu is why using list run
1 | after all new dll pip flask cannot the open visual when
-1 | ssh get open list sudo make is
-1 | ubuntu run working kernel working with
1 | exe file best find is error get traceback change
-1 | set grep using not using working open chmod cannot the is gcc
-1 | set grep gcc when ubuntu best after msi
-1 | command does change find bash a why cron
-1 | ubuntu does problem kernel in chmod does
1 | run change on program in not windows
1 | working on cmd pandas flask way program after path
1 | explorer when make clone get set dll
1 | data list run ajax not get with way windows ajax windows batch
-1 | to change ntfs after the grep chmod
-1 | on sudo kernel from a new my cannot
1 | systemd in change user cmd path not explorer set
1 | visual windows in cmd best msi get ssh program to
1 | why with powershell index when my using program is using does
1 | cannot user exe with my with a change
-1 | clone ubuntu rebase all open bash on after
-1 | using from how to linux json why ssh linux
-1 | get does user chmod run dict run sudo ssh
-1 | in open open kernel mysql new data
-1 | the msi new ubuntu in why
1 | using dll path list run cmd how working all error cmd tuple registry
1 | windows using gcc run when my stash winapi
-1 | change path open ubuntu cron using not how browser sudo import with
1 | new program is data does command does powershell
1 | the does cannot user working path when when registry batch postgres with
-1 | linux from bash from get change
1 | windows my powershell way problem ntfs file explorer make all change
1 | jquery when problem windows windows best does problem dll the
1 | program powershell list all explorer powershell get exe program
1 | file cmd using using a my visual working list studio all
1 | not winapi set explorer get not why windows query my branch a
1 | problem my way json registry to
-1 | sudo why find make from list linux path after ubuntu set data
-1 | linux get in cannot list best error user ubuntu to select
-1 | on data data bash on cron why new using cron change set
1 | get with after set how apt powershell cmd way commit
1 | using when ntfs set open using my all make index change batch
-1 | linux way linux linux command registry working make does file
1 | when is does exe is using my
-1 | a a way when does linux using why chmod linux to
-1 | chmod from error ajax apt cannot systemd file
1 | best program run bash exe open program
1 | data exe best my ajax find make
-1 | on in gcc clone when run
-1 | list systemd path problem user new
-1 | set command systemd checkout gcc open change change data does chmod open
-1 | from linux linux a when data
-1 | kernel apt pandas program bash find join file with the
1 | data to working on data powershell registry list windows msi a command
-1 | gcc problem set all promise new new to best
1 | get push registry dict get list why
-1 | ssh ubuntu ssh change using list path chmod
-1 | sudo set to ubuntu change change path why using change
1 | using import all explorer change exe registry a not using my not windows
1 | explorer my using best registry data after
1 | run user windows not cannot command exe branch powershell how
1 | list does a dll all is why when registry gcc
1 | exe the dom from file from change dll
-1 | all does gcc msi is set to systemd error linux
1 | registry using explorer user working all make explorer working get change the
1 | path winapi how branch dll with user visual working the
-1 | problem ubuntu program open path from path change
1 | does make list react transaction exe after using explorer data
1 | make not windows not user batch explorer ssh my the new with program
1 | pandas program a cannot using why why way dll cmd
-1 | command data command way visual find ubuntu after javascript way
-1 | my from command ubuntu cron file
1 | new all change msi change windows registry get error why to when
-1 | kernel cmd ntfs bash not working the on best with apt
1 | windows not does path how windows a
1 | make data explorer windows sudo best best
-1 | does run bash path make program bash grep best
1 | a change path way is powershell list batch winapi exe get
1 | windows explorer does mysql not cannot cmd does using windows get to does
1 | cannot when registry set traceback best set cmd path
1 | file list list is cmd cannot after find the
-1 | the cannot windows transaction error data makefile makefile user
-1 | run data bash to list list does list new
1 | registry to with file get new dll get file
1 | working explorer a new in not command
1 | batch checkout path my on to
1 | postgres data not dll list does using path problem in
1 | is is error data on is file stash path after exe
-1 | list all new way linux in error using sudo why cannot ssh
1 | dll way dll path registry my in change program the
1 | does all way windows windows find program command visual select windows get program list
-1 | from postgres way systemd bash dict in error grep not open
-1 | systemd after all kernel the program from problem query makefile when
-1 | from data linux the ubuntu why sudo user cannot
-1 | path command not a cron path
-1 | the from file with the kernel program open kernel change
1 | clone registry using not set make
1 | ntfs a is dll registry not after does make run run using
1 | explorer path ubuntu the user working cannot ntfs
1 | exe file command after open set postgres when
-1 | sudo ubuntu ubuntu does working to when to
1 | user tuple user windows new make a batch error windows
1 | ajax path after windows from callback how
-1 | after npm get find get mysql how from bash set
1 | how registry ssh problem way working using when winapi all set grep
1 | user windows set exe make is
1 | new open studio a dll best windows best open user using
-1 | django to working data when cannot bash
1 | diff batch cannot how open dll from registry
-1 | cron to cannot git way after on linux in run the best linux
-1 | bash list is working program user run
1 | how powershell user path my is is in to dll on json
1 | why registry make way after with cannot when after is
1 | cmd how best my path program path msi powershell error does
-1 | linux all problem command on linux user chmod
-1 | list get flask my program is bash file new node list all
1 | windows is windows problem with how cmd
-1 | new from with cron sudo sudo is
1 | working a windows find why windows from javascript problem windows using using numpy
1 | new why is systemd from with exe the list command
1 | problem python does not windows using path open ajax
1 | winapi open using chmod powershell dll on in how windows is
1 | in windows open path problem user open with a registry batch with
-1 | on set my is user pandas cannot sudo after kernel
-1 | gcc linux ubuntu the a numpy program file
1 | find cmd best not a exe studio merge path not explorer from best
-1 | why in linux linux grep not path
-1 | get not user after path linux kernel bash using from
1 | make error with cannot command dll file get
-1 | ssh cannot problem problem how best bash working
1 | not command batch the new json exe all to best registry way
-1 | from why error ajax make linux with apt program set
1 | list command path my with decorator visual command list apt open run
-1 | linux ubuntu working the with problem new studio does open
1 | ntfs registry my a rebase open not all
-1 | cannot get transaction grep does linux file change react after after ubuntu
1 | when new in row bash with registry
1 | in path program ntfs why from best problem data why
1 | the data how best using program change data msi not windows
-1 | a linux bash linux get problem best
-1 | open apt in my problem make linux
-1 | dict apt gcc when linux working new best msi new command
-1 | way new list to set dom linux after grep linux
1 | problem ssh set winapi explorer command my windows windows with get is
1 | winapi how set is to to error exe
1 | when cmd path not open linux all to error event
-1 | problem with apt program ubuntu linux batch command is set
-1 | working working best the error user ssh
-1 | open open path program bash commit commit list
1 | exe select path way batch make command
1 | with why windows change powershell list the windows set
-1 | cannot program msi set all command problem makefile get chmod new
1 | open windows data after dll list the
1 | get get dll dll change windows on error in list error
1 | winapi problem best windows when file dll working push the error studio
1 | exe my path on way registry path to windows
-1 | to kernel way ssh not error gcc
-1 | error ubuntu list to is sudo
-1 | with bash command schema grep kernel find find problem path
-1 | how ubuntu problem pip run with from in
-1 | is how sudo run makefile ssh sudo is schema get run using find best
1 | find open dom user way exe make with visual npm make
1 | problem kernel change ajax command after registry how
-1 | data to npm path import how bash path on
-1 | kernel change run cron open way table linux
1 | new error windows program a with using diff
-1 | how get way linux change
1 | branch with does path get cmd user
-1 | user visual in apt all path linux why
-1 | sudo way apt run batch how working way kernel file rebase
1 | windows browser list exe working transaction does on problem all
-1 | problem kernel command my gcc best branch bash file does ajax
1 | after all grep problem studio open open linux how
1 | registry change windows error pandas command get best cmd path change
1 | registry best all find after find way file my registry apt run
-1 | bash how when ubuntu find why get the error query
1 | user from file exe program registry user set way django is
-1 | after find linux dict kernel error the gcc problem dict get from
1 | is registry when get best make exe visual on path find when
-1 | cron error is a best grep list ajax open
-1 | chmod way program not does file in
1 | working visual path exe problem user user windows not user
1 | file set dll new error set error find is best winapi
-1 | bash after a linux cannot on grep change
-1 | on when get best not linux command after get
1 | cannot a powershell ajax new open windows
-1 | working the cmd linux ubuntu command not change program on how
1 | dll why new linux data problem error after is in why exe
1 | from on dll why find path new registry get working
-1 | tuple to bash program does program does
1 | program dll checkout new cmd using command is file pandas run
1 | set list windows how windows from
1 | using the get data list make windows program after
1 | windows msi clone registry how get problem from best get how
1 | cron does change path new is get program why new msi windows
1 | how data not on how dll powershell all
1 | set when kernel windows why how open to on windows index problem
1 | error dll user merge does on with not winapi msi
1 | list registry dll why new powershell using path on command command
-1 | traceback command list cannot in all gcc
-1 | my why linux working not ntfs program
1 | best npm linux ntfs dll change my program
1 | best the open msi after powershell when to how from registry
1 | find does batch powershell exe from on get
-1 | why sudo cron is best javascript why on command after data
-1 | explorer new a kernel not is why after json change open way
-1 | the user with linux error a a linux the apt
1 | does from user dll best on exe windows run way the
-1 | with from grep file all does make sudo node
-1 | why apt error best chmod get new ubuntu how numpy gcc
1 | ntfs new from run in
1 | run visual data file powershell how to way event
1 | windows mysql problem powershell registry in path with
1 | way powershell ntfs way make how does when
-1 | grep open promise when data open command cron best
-1 | path import command gcc way list linux does a user visual
-1 | user javascript the error ssh chmod grep using command user batch a
1 | windows callback make my problem best dll msi new list when user open
1 | find python winapi to cannot the file
1 | not exe using exe working working the
1 | make why powershell new open how remote using new checkout working
-1 | change linux join my linux all my
-1 | open explorer from does user ubuntu systemd way list program working not
-1 | list file my bash table apt sudo why my
-1 | linux on systemd ubuntu ubuntu open file a how
1 | working on with problem jquery registry
-1 | makefile make in cron problem on explorer ubuntu cannot why does
1 | cannot make explorer get traceback command list msi explorer from linux
-1 | sudo linux transaction find why run new apt program command
1 | list problem how batch all new file when from repository
1 | a registry change command registry data to set using change open
1 | new error in cannot does registry django data
1 | to user new user msi with the batch all set rebase
1 | find merge ntfs how run batch from
1 | with cmd how not on
-1 | sudo npm sudo visual open error to all linux how
1 | change exe file mysql a user data in file to best
1 | data in exe ntfs on make why open on registry is change
-1 | ubuntu json a linux make linux ssh new a
-1 | exe find linux browser linux change get user change chmod when data
1 | from msi way change my registry with dll flask
1 | best does working dll powershell explorer in diff a node way
1 | my batch dll set windows with when
1 | batch using file winapi list dll data way user command
1 | find list the data studio schema registry get run on explorer why javascript
-1 | systemd bash way make how when set does data command
-1 | ajax grep new find kernel the tuple ubuntu program
-1 | way to why a not gcc from bash linux
-1 | grep problem working row set user not sql
-1 | make not bash the when bash with why data promise
-1 | set row data working cron git set working cron
1 | data does batch set open exe msi using why
-1 | all makefile new all bash change data why to visual file the
-1 | way after on apt exe the
1 | error problem powershell user on branch my cannot with my registry
1 | registry visual my exe open way the tuple command
1 | why open when exe data data find open why winapi winapi new
-1 | error command all how change get get remote way on linux
1 | winapi not dll get sudo powershell not get set
-1 | grep path not with the find dict to way using why
1 | is best a powershell data windows
1 | not windows set command my how why windows is to ajax
1 | problem data user in my user windows powershell set problem error registry
1 | studio cannot cannot using studio visual my
-1 | list msi grep new why get cannot cannot
-1 | not my change with bash linux cannot the run after
-1 | ssh why using apt how on get kernel
1 | powershell my command dom registry how numpy registry path list error from why
1 | when query user registry file when dll registry command find
-1 | cron is linux run set new find
-1 | new to open my change kernel sudo join error sudo way
1 | python when msi exe all using command windows error after table how open get
-1 | registry run program list bash kernel to linux
1 | get in error my cannot branch windows working new
1 | working find not all open find is cmd run my
-1 | ubuntu kernel find set in makefile is
1 | set dll windows winapi dict error all the in batch path using
1 | to cannot way windows why using with msi error not set
1 | to windows is when using on list file get
1 | dll after is get dll problem path to how path
1 | using from why in how error list user react windows
1 | get in using problem index file problem why exe
-1 | bash in user error from ubuntu path error make file
1 | path how find my explorer the powershell registry the run
-1 | kernel makefile program numpy on on find ubuntu linux working
1 | user registry windows way dll explorer not new working does
-1 | file my grep file error linux linux
-1 | apt on how after list repository with bash browser set from kernel with
-1 | run working find in the set query sql bash from run from
1 | does powershell using exe after to cannot registry in not makefile
1 | cannot mysql after batch ssh run why cmd
-1 | new winapi why ubuntu to does kernel on
1 | batch problem windows windows problem open with when change program
1 | why on ntfs user gcc studio new stash batch
1 | windows powershell is new when the
-1 | apt from on from on using diff on run best make
-1 | from apt run git cannot ssh how kernel
1 | problem how cannot windows in on dll on on the change
-1 | list not set ssh problem linux linux
-1 | run set ajax get systemd best run explorer linux on linux working all make
-1 | program branch error dll problem program linux user
-1 | error new in cannot problem chmod find when is bash
-1 | my windows way path from my is a bash python
-1 | branch gcc get linux gcc how using problem
1 | make set merge how sudo winapi list
-1 | in from when get kernel new path cannot linux
-1 | make my open problem get set query my jquery linux
1 | powershell way repository with a when windows path after using
1 | using windows to windows new event windows after after why
1 | clone exe all windows all problem after dll error
1 | why in data cmd registry problem why a get cmd from
-1 | command ubuntu linux systemd in user path get error
1 | program promise problem find dll windows get windows
-1 | ssh set in user program command after pandas cannot program
-1 | find best from apt make
-1 | find bash make from data remote data problem
1 | data winapi on in chmod is does on
-1 | run open user when remote when find makefile gcc
-1 | using bash run why node gcc kernel user how
1 | error best after javascript user powershell does exe explorer
-1 | command does command all linux make a get transaction systemd sudo
-1 | row gcc on data error kernel kernel my
1 | from schema dll change working data error
1 | windows change all grep powershell registry all all open command program the when
1 | find registry dll change working npm my msi
-1 | linux after not program when problem how set
1 | studio windows cannot the data get from find set
-1 | new path sudo linux open problem a bash
1 | all the merge batch using a a my program command list
-1 | from to data to program best set bash with kernel
-1 | working linux from linux kernel to get
1 | event data problem after explorer transaction dll command file not
1 | windows when dll is on my program way get windows clone how
1 | change run explorer problem clone list problem problem
-1 | is change file using to gcc command bash data bash change run
1 | the run error set is set get winapi promise jquery using dll
-1 | studio not run my list dll linux
1 | open why set in find my with batch
1 | is using my dll all a on how error linux exe
1 | ntfs windows after diff change ntfs working how command error program
-1 | list find not grep why on open is kernel jquery makefile callback
1 | windows windows working powershell path using postgres branch open is
1 | problem after list my change change dll working command
1 | powershell user error my a new cmd merge windows get find is
-1 | user cannot is postgres with error command path from django kernel bash
-1 | bash set data dom file bash on callback from bash the
-1 | with linux to how a run not to my why
1 | command working to registry a cannot with dll
1 | windows path error file to exe apt visual to working
-1 | working to bash run when sudo apt
-1 | best ubuntu new cannot not with linux using is git cannot
-1 | linux data path new makefile linux list a
1 | virtualenv join best why on exe problem working
1 | winapi winapi problem does list find best cannot to open registry registry all
1 | cmd is program explorer using set path run batch in
1 | run file windows windows powershell get error
1 | way exe with make postgres cannot winapi from exe all path from
-1 | does why all user linux kernel error error way linux file
1 | make does why is batch callback registry a
1 | cmd why powershell not using problem path file explorer get error
1 | visual cannot merge is data way my windows
-1 | linux way my a path list a when get ubuntu from linux
-1 | data get linux cron open callback open bash
-1 | get linux file file way sudo all on linux
-1 | data data error using change error list linux not bash
1 | windows command open windows user exe working does using push change working the explorer
-1 | linux when after new my on find from cannot in
1 | path exe msi run way open batch rebase change
-1 | how path how path find find the list run ubuntu
1 | to the run powershell way from decorator stash get after not
-1 | ssh list set make the in apt problem the ssh file
1 | get on using registry windows is run msi
1 | in find data cmd my way get data make
-1 | set when best find get problem bash does path
-1 | registry using error grep ssh from in
-1 | run not from linux cannot using with new
-1 | sudo on merge the find using cannot cron run with using
-1 | problem why new on set bash make change
-1 | ubuntu all why list linux best cannot winapi get cannot linux to
1 | command way windows registry using does way clone
-1 | set after column list way after ubuntu from using
-1 | sudo working gcc set change all ubuntu using run the not
-1 | user bash find new program in problem linux get all
1 | is cmd why not explorer data python dll
-1 | command data all on linux does cannot how
-1 | set is best program not sudo error
1 | on from open using program registry command promise not exe
1 | cannot find new does the why push checkout path when command dll
-1 | path when linux systemd linux my run
1 | to event to open a exe explorer dict
1 | when data list on open find after powershell using kernel new
1 | cannot my list does dll not on windows from not working
-1 | after working data chmod systemd json data in sudo way dom
1 | change way set is browser visual visual open
1 | json systemd using error when not program does powershell open batch batch program to
1 | program all why change bash user winapi path windows open
-1 | after sudo cannot find a
-1 | why data linux open kernel bash in user the on problem
-1 | row with cmd path problem bash does cron
-1 | open find bash list make linux makefile best not
-1 | schema cannot bash command on best kernel on program program set
1 | new winapi path powershell kernel open new
1 | from windows error cannot dom run why all windows my is open
-1 | node program sudo all cron grep best when find why why
-1 | a after data find in kernel linux make promise systemd does new
1 | does find how from in sql the studio change numpy windows not dll
-1 | open error kernel from with not why cannot git command apt
1 | in working find new msi error data in on
-1 | run list bash all command in find data bash my javascript chmod mysql cannot
1 | all gcc my select a windows make all
1 | list visual why find django msi to
-1 | ssh apt program data file working how branch sudo change
-1 | gcc linux in file npm on list with
1 | using set user the git ntfs bash program get
-1 | bash chmod why command is how makefile user make sql
1 | command with does explorer cannot all is msi dll pip traceback
-1 | gcc user chmod after to make best path run react data does
-1 | user run in path find open find kernel user apt grep change
1 | why powershell user when how new msi windows when
-1 | set problem error open makefile in new change
-1 | working run transaction gcc chmod file apt change make make
1 | get stash dll studio file on windows open not error program
1 | kernel explorer make all new after registry command list
-1 | the bash bash user a kernel change kernel get not user
1 | get windows dict open ntfs way path numpy
-1 | not after does clone to bash after problem command
1 | dll change problem registry my mysql file make grep
-1 | registry linux in using ubuntu the run path ubuntu
-1 | does with on new linux
-1 | list all program open kernel linux how error using linux path event make
1 | windows with after explorer command new data query using
-1 | ssh push error pip makefile on the make
1 | windows is open systemd commit new with get data why
-1 | to bash the linux set how
1 | make ntfs merge in when grep program path open why path with
1 | path is powershell using windows error merge data
-1 | bash why does when on why after
-1 | makefile not linux browser list using why python why list
-1 | from change with ubuntu sudo dom from
1 | working from best best when how registry error
-1 | path cannot not git ubuntu in with ubuntu run
-1 | using problem after on linux using registry with run
1 | with registry find user working registry change
-1 | set user error error command open numpy path table problem cron linux
-1 | with using find pandas user cron systemd to linux not kernel
-1 | path my open does working sudo index working get working
-1 | program best sudo does program bash with not index
-1 | cannot best diff apt run all all
1 | data stash is cannot on my exe batch change flask windows
1 | how command dll powershell is file best the windows
-1 | row way path error does sudo on
-1 | using msi node cannot bash how when to
1 | list way all dll in dll registry windows
-1 | with from open program visual get working cannot sudo after
1 | javascript best promise list how with windows after registry cannot
1 | open using grep react set in registry get program
1 | winapi import change bash path command dll powershell why
1 | after windows new table dll command all open dll
-1 | problem data path way problem makefile makefile to error
-1 | program in not error ubuntu ubuntu file diff get
1 | winapi on registry is new why path after my batch make
1 | with after from cannot program new get winapi cmd
1 | file open powershell to a all find windows is dll decorator registry does
1 | when list command why dll using registry does cannot path error exe
1 | problem path traceback is winapi open
-1 | open on does find ubuntu working way does ubuntu cron
1 | cannot windows run to from make not set find all
-1 | linux find program with path winapi why from postgres
1 | user a studio error windows cmd problem way
-1 | file error data using linux is when grep gcc
-1 | not run get a cron
-1 | does cannot why not after working path a batch callback kernel
1 | from list the to dll msi way table powershell
1 | git get diff find not find windows open windows way set in error
-1 | problem find how a linux not user
-1 | my all jquery apt file virtualenv ubuntu new does data
1 | msi to winapi push way in exe data after open
1 | cannot ntfs get to how program the from winapi
-1 | cannot from not problem msi ubuntu virtualenv to with command
1 | path registry windows cmd get command program user
-1 | does best my grep the make new linux after cmd
1 | exe cron open path change batch new
-1 | linux my file does a ajax how msi open
1 | dll exe query find run set change get
-1 | file set using systemd path ssh bash with way batch get best
-1 | after from linux linux best working from run best how cron
-1 | file set from does mysql on way with not problem chmod virtualenv
-1 | find a bash does with program cannot linux bash all find is
-1 | linux why best sudo my cannot my make all
1 | how set when when error not command dll best windows registry
1 | registry best problem dll path dll error find
-1 | not ubuntu apt all systemd find open to after
1 | in file exe to make make problem to how windows visual
-1 | does bash path get way the table file best kernel best when ubuntu
-1 | data does kernel after sudo program query makefile linux
1 | find user msi open registry way working virtualenv user problem ajax
-1 | program using the linux when user chmod get why working change
-1 | path in ssh in does error best chmod list does batch why cron
1 | error data why from powershell in my set my list batch
-1 | when with find grep the bash user makefile why from
1 | find program run dll problem working dict open after problem jquery
-1 | chmod the explorer apt kernel in how sudo is
1 | set how virtualenv using transaction to the change dll error best
1 | dll command to command is rebase command the from why file
-1 | ssh change new after cron linux gcc way working why with on dom
-1 | problem bash cannot my get
1 | program in dll clone why list my new way file winapi
-1 | the command user command user list command open linux
1 | file list exe open dll msi to how from set
-1 | how to bash cron is program new when when my bash data
1 | after windows visual program new all
1 | path data the list path a open when winapi
-1 | does why working problem bash user diff
1 | is registry list user run to
-1 | linux using change does after with cron why is in a
1 | how after way cmd user the working
-1 | make mysql linux bash get with ssh kernel run open
1 | numpy new with not make a data registry a is the
-1 | best path not path sudo set command working problem how
-1 | kernel after virtualenv to when virtualenv kernel after to
-1 | run cron with explorer with cannot working tuple
1 | make visual after after open cannot when windows winapi import
1 | visual registry when on batch all way
1 | list flask in the new studio the
-1 | list chmod best not chmod linux data a with
1 | file make does pandas command powershell dom a way user dll not a
-1 | cannot run linux bash with set to makefile column cannot why linux list
-1 | a how is ubuntu list
-1 | why command why data sudo kernel path kernel open in working not
-1 | command on list why why chmod pip set get how
1 | cmd from windows change the on with my in registry
-1 | after cron path cannot explorer using error set new my
1 | registry with the run in all windows command after all
-1 | set linux my sudo get make list sudo a rebase linux set path
1 | ntfs new run change all way run windows query python windows
-1 | problem command get grep sudo program the apt
-1 | why in linux working to bash set from event
1 | registry the problem a to registry file
1 | does set query how winapi batch npm the using
-1 | linux data find the cannot javascript push get systemd path
-1 | to list best is why on diff make sql bash using
-1 | ubuntu change change is cron is make linux
-1 | when list systemd to program command pip
-1 | working with using best cmd schema is way grep on
-1 | why not apt new file bash change
1 | set powershell program cannot from
-1 | does to new exe cannot sudo does path
1 | change not with working does in problem registry error make
-1 | after is why to cron git error bash is
1 | explorer dll dll my to user way dll does using after problem problem
-1 | on set path working using apt not all
-1 | run kernel find does change change cannot linux
-1 | schema way user from on run in makefile grep gcc bash
-1 | linux my path dom in with chmod grep command is gcc problem
1 | error using not decorator dll new from path new program windows to
-1 | bash make get mysql ssh all my new after list all
1 | merge how to winapi the to push with problem explorer find all
1 | error does windows when my windows problem data batch chmod
1 | open using ntfs change make column remote new all
-1 | problem data gcc is change path best grep the explorer is
-1 | linux make bash jquery way cannot sudo on problem using does
-1 | all the cannot cannot working path working ubuntu
-1 | ubuntu new bash my visual django from why on all
1 | exe a in virtualenv visual a does get exe best branch when
1 | a winapi user msi change run working
1 | change row working msi data list systemd command
1 | from powershell program working get
-1 | best problem remote why open not gcc to
-1 | best make sql makefile user makefile run open bash with
-1 | apt cannot how grep ubuntu does how make make best data after
1 | when windows not windows file working file windows
1 | batch how open my working run why ubuntu is
-1 | user command on ssh bash the list bash ubuntu path user get promise
1 | program new does msi problem open my set
-1 | grep when not get in after cannot program
1 | error with make all windows exe get in make best windows
1 | file ajax registry from using powershell with
-1 | ntfs cron after to path open run
1 | cannot all not registry does working when transaction file windows
-1 | does command ntfs from my chmod not grep
-1 | dom kernel why with list chmod get run
1 | how open studio query windows why list new open get on
1 | problem powershell visual run on set windows working
1 | winapi path to studio data all from explorer batch callback is
1 | explorer file explorer run after program file does stash a registry npm my
1 | studio get to make the from powershell change on powershell
-1 | not using event ubuntu run way best is path sudo using get
1 | run make make winapi new data user
-1 | way in from all sudo bash callback when data working
1 | windows my working registry after path make when
1 | way problem ajax winapi registry best with command in using
1 | with dll get all dll new
-1 | error from in python command linux find file
1 | when not dll batch new dll in program list how pandas my
-1 | dict using kernel my makefile set set explorer bash
-1 | kernel change using flask cron command linux user from remote my path error how
1 | dll open pip explorer the windows not error my traceback
-1 | path find kernel my way open problem program make
-1 | with working make bash a apt problem dom make bash studio file a
-1 | command error set error linux cmd working data after on
1 | why after the msi change file
-1 | working a kernel react best path command to postgres
1 | list how way batch file
1 | working with msi problem data how find windows postgres
-1 | when file a repository data after sudo linux with
1 | windows all user with msi in windows
-1 | problem gcc file file to makefile from bash cannot
-1 | bash user why using find dll cannot
-1 | get using make gcc apt new to traceback
1 | visual dll command exe get change my run
-1 | bash cron a apt list change data get list open change
1 | the to how user windows
1 | python why error exe make run does registry
1 | from powershell make promise windows in batch run set all
1 | dict with pip not make file registry in find winapi
-1 | cron command not error file new
-1 | promise a grep when push how all kernel
-1 | to path file chmod to ubuntu linux using command jquery from
1 | why registry in data problem linux command program way all windows find
1 | with run windows on from command windows dll
-1 | open run from all set why is from linux linux
-1 | list list bash systemd linux on when
1 | ntfs command cannot list data windows best dll path
-1 | command problem working dom cron grep repository list set
1 | find exe powershell file postgres get program run cron program best best
-1 | decorator open change using sudo stash the linux
-1 | new set cron sudo using file on
1 | sql from exe error user in working batch problem dll
1 | to open batch path a in
1 | program dll from pip from bash from my run cannot make
-1 | make does traceback systemd bash set when
1 | on program explorer after dll open new get using program find
-1 | when bash how set bash new to kernel make problem
-1 | in the the sudo to when error
1 | dll exe open windows run path on cannot working
-1 | list git path apt find data best using set
1 | best using new way select cannot how dll on after best
-1 | ubuntu is best kernel chmod on to not data git a
-1 | using cannot user make registry command program bash find open cron make
-1 | get not command with cannot is cannot django linux command on
1 | after select registry powershell make how the all
1 | to command new from when error best visual error is
-1 | in numpy change error kernel working linux
1 | registry path new make open file run not winapi
1 | dll working when problem run run program all file when
1 | does command msi is all path on the
-1 | way working kernel way ubuntu why after not sudo
-1 | a run react cannot how list cannot npm ubuntu make linux grep
1 | powershell explorer list run open a dll not my
-1 | ajax linux is error error kernel find ubuntu make make
-1 | user make using cannot not push sudo cron how branch in when
-1 | open ubuntu why working on powershell is linux data
-1 | set systemd new on react diff the linux in on working make
1 | visual makefile powershell make way working is powershell column not
-1 | gcc from with list apt program with is linux get my
-1 | the file the bash set from list event command find a sudo
1 | not working ntfs error set command when powershell
-1 | does in error why best chmod
1 | windows working is cannot batch join after
1 | my problem data postgres powershell a why using exe a program
1 | does problem the ntfs my list program cannot with
1 | get powershell when the all exe file
-1 | in best chmod using to
-1 | ssh ajax does new set data data kernel from on the
1 | using cannot after set using windows apt table list
-1 | makefile change javascript my using change ubuntu new bash file set
1 | registry windows command error all new query winapi list path list
1 | is how how msi open tuple
-1 | program run from ssh best the tuple gcc command change makefile powershell
-1 | all with all a linux path linux after file list
-1 | path how a set the grep make chmod from
-1 | way cannot user ssh path program cron path batch sudo open
-1 | is file sudo set find chmod set to on
-1 | way from best with why sudo bash sudo
-1 | bash is change best the set merge program file ubuntu change program
1 | after dll virtualenv not dll studio best to list list
-1 | way program why transaction get is linux chmod commit user
-1 | get cron with problem when file batch winapi not all
1 | using after exe user make powershell dll javascript my open program
-1 | find bash best get windows after to not
-1 | does a ubuntu cron open cannot command all apt a get
1 | file powershell get program all path powershell react batch windows
-1 | path in error powershell way run command grep apt
1 | on run command in why git powershell cannot ntfs using to error
-1 | path user explorer event user in change best ubuntu
1 | to get with dll exe all to in after registry
-1 | after with why bash how command
-1 | cannot dom program bash callback change way way how run bash why
1 | explorer studio to run visual user git why path
-1 | run change why all on cron chmod linux does on ajax browser get program
-1 | apt my cannot when why with apt change on cannot after
1 | all new is pip explorer does path is the error change
-1 | best how kernel make error ubuntu how is open change does
-1 | is make best find kernel not user
1 | after when open from after cannot msi run
1 | not open path a cmd run run exe open windows the
-1 | program working join how using program bash bash from my ubuntu get bash
-1 | using bash file best sudo ubuntu explorer in error
-1 | error error table the sql linux does problem problem systemd chmod error
1 | using list after does callback problem the windows
-1 | from make user open cannot sudo does to open in
-1 | checkout change using cron why when data make ssh
-1 | is kernel chmod set problem chmod path
1 | cannot working powershell kernel open when registry using bash
-1 | make list using make linux gcc the best
-1 | not path bash does file get in
1 | select ntfs my working does registry command problem
1 | my error set all user get batch new batch powershell
1 | error numpy not exe from windows msi to run find cannot when problem
1 | winapi on why exe file open list new is program
-1 | list chmod not ssh ubuntu cron open is dll open
-1 | branch how with the file cannot exe chmod
1 | not after the list winapi cmd
1 | registry when best after why problem list way best
-1 | list when open a make user push to chmod is command
-1 | cron user bash is new new on
1 | cmd run windows program the in sql way django after file program
1 | visual msi the problem the way error windows way after
-1 | error chmod django working open repository run
1 | msi a my does working windows cannot why dll path
1 | from dict git file powershell problem registry windows change file
-1 | ubuntu ssh command linux in find why in using set new data
1 | does numpy my react way cmd to
-1 | my how how my linux new to does linux chmod all
1 | a batch best ntfs batch how problem new
1 | powershell data open path list error to windows in from
1 | error exe set is set is windows run exe virtualenv error
-1 | my change jquery ubuntu new in
1 | data problem cannot a windows windows how get open to makefile
1 | branch using registry find set virtualenv make dll command registry in
1 | how not find my registry on with make windows checkout error a
1 | with path after open problem is error find ntfs registry
-1 | ubuntu program error linux python make open all pip list
1 | set windows after way the the windows in dll new
-1 | user gcc data select how my apt find linux ssh all make
1 | file powershell way best registry registry in gcc why make
1 | file set not explorer clone explorer exe when path from
-1 | data run kernel run when does get all apt problem
1 | cannot registry file using best windows registry commit postgres open
-1 | my django linux make cannot way numpy a the how on working
1 | set using powershell windows in list when not
-1 | does program problem does command cannot kernel change best
1 | when explorer batch get make the
1 | when powershell make way is program set
-1 | with get working join open not bash bash in kernel
-1 | cron my to linux linux from find file on file way
-1 | ubuntu my program linux not ubuntu diff all using get stash using
1 | does error command my best windows
1 | powershell a problem file error sudo using how registry using registry
1 | get working ssh merge change get new how winapi does to get
-1 | repository a from working list error why way chmod program
-1 | how my my with table linux after the all run working
1 | set windows error way does windows in working exe get
-1 | from grep apt problem push error my sudo
1 | from data postgres how new change user batch program my push run powershell
1 | best list command with command dll
1 | registry branch registry change repository error windows is open set
1 | command when make a from find how when open powershell visual
-1 | ssh ubuntu command stash to best with browser
1 | explorer list file with not from working studio apt windows make
1 | does how after with command list from get way registry
-1 | list bash from linux make why bash
1 | open registry does why path registry the data data working
-1 | path to list data problem bash how ubuntu branch not data path
-1 | bash cron a with react list why file schema linux
-1 | ubuntu file ssh problem working get all ajax from program find
-1 | django list apt data set linux how
-1 | does gcc user get list with best my linux linux change
1 | my set best user list change query windows data
1 | command windows dom run open cannot merge
-1 | linux find find studio not pip linux why all way problem
-1 | after rebase way working get linux path get how linux is select does
-1 | sudo using how cannot in open ubuntu ubuntu browser my on
-1 | kernel user is data set sudo linux
1 | a cmd with is list set winapi cron path file get
-1 | cron open data dom best callback command a after on chmod to linux all
-1 | make the run ssh command makefile how problem how
1 | working exe data a data windows make ubuntu batch
-1 | cannot javascript using in the error working error bash error set
-1 | change kernel working dom change way
-1 | ajax kernel the linux makefile when cannot on data does all
1 | all msi best list set best working winapi
1 | error explorer why way list why on why way
-1 | not list bash how command in in react make best makefile program
1 | user a jquery on all make new visual command how msi
-1 | user how why linux apt linux find list how not from way
1 | way is run best on new find the promise registry
-1 | my to is new bash is with make
-1 | on program run open user ajax after list on checkout make linux
-1 | working user sudo chmod data grep find all file when when open
1 | program data open after when batch to windows
-1 | best problem using gcc change select
1 | powershell the new set dll file windows file get
1 | registry explorer ajax batch data get after flask best does how
-1 | git get get program command virtualenv after linux cannot
-1 | program npm problem new path cannot user kernel using
-1 | explorer makefile file on when command linux
1 | using in is with why from make when error bash powershell tuple
1 | push program all working path program with registry windows set dll the repository
-1 | path cannot winapi on chmod open does
-1 | the file on with how sudo a error to path
-1 | does list best cron way program
1 | windows how the set path windows promise using kernel batch
-1 | set new not on grep my not from linux my open bash
1 | the when run dll best from in windows
1 | is set in with powershell way change how exe from using event studio
1 | open path dll when mysql does table windows
-1 | new after cannot visual make gcc systemd ssh not from
1 | msi with all problem windows is makefile way traceback visual to all
1 | the why on why file cmd powershell path is
-1 | command problem why new sudo working when
-1 | javascript chmod file best when new run cannot in
1 | list file is error dll dll in when msi file
1 | ajax react file not best windows change why
1 | ssh windows all rebase my exe error new find windows best
-1 | user from file run batch not linux change way
1 | after run data the remote visual registry get powershell command not
1 | with on data is from cannot on open is winapi powershell dll
1 | registry when file is query dll in
-1 | change makefile list program using path from get user postgres how
1 | set windows file user import problem my
1 | command file npm a ubuntu registry not data
1 | open user list best set ntfs error error batch
1 | error how way error cmd path all way the
-1 | problem on new path python to apt why
-1 | is sudo file dict way systemd error user systemd
-1 | using mysql kernel bash a file when
1 | from find not studio linux windows how problem cannot new
1 | callback path my command from dll command import registry
1 | the way when winapi with make does
-1 | makefile when new with the problem program makefile query the
-1 | on best change program run why how cannot set gcc
1 | problem ubuntu studio the is winapi after list json with in in
-1 | a using clone change gcc is from systemd on the bash not row way
1 | after dll when does chmod a using my open dom
-1 | how exe problem linux open does dict file change does linux command ubuntu
1 | cmd dll does push all to cannot best why my program
1 | run all is windows data user a in best using
1 | in best not when ntfs is the registry registry best make to
-1 | after error command with using bash
-1 | using studio does set path kernel kernel to git command grep change path
1 | program windows how using run sudo set explorer windows import
-1 | linux from problem all sudo user bash after
-1 | when run a bash with list my the apt
-1 | ubuntu not gcc path way using set cannot bash cannot linux how
1 | list how promise from powershell chmod is
-1 | not after run a cron path data program file kernel merge
-1 | all way grep rebase on linux apt ssh using
1 | windows studio all error windows all on
1 | does msi change a why branch dll data rebase cannot find
-1 | kernel grep make command error in from
-1 | get file linux get a dll make systemd user user bash my ubuntu
1 | path cannot dll why data path
1 | file path using registry way command in using windows set dll
1 | not windows file find after to how sudo path problem index in
-1 | does problem path linux using cannot file change new linux
1 | cannot find visual does how all windows problem winapi
1 | get batch when browser in run open
-1 | batch make not program kernel run way ubuntu why program in column not
1 | with using batch change using tuple linux winapi
1 | is path apt visual open msi error to is using
-1 | makefile after user is set set apt linux exe
1 | in ntfs does why how in in best diff msi cannot does
-1 | file command kernel how data my best why bash linux all new
1 | registry does file from git windows program dll from does kernel
-1 | my data does when makefile ntfs bash sudo
-1 | the the user new kernel set to path chmod after make schema systemd
1 | run run how winapi the event using to batch batch change command
1 | how in registry studio how a change file find using
-1 | event from bash how bash my path open run
-1 | not linux cannot is linux does error is ssh path promise tuple change
1 | data user does my problem the merge react program list explorer
1 | run way registry windows way the get stash when data program command
-1 | way using program my sudo linux cron the
-1 | set best open user the open linux on
-1 | when after error bash a my after ubuntu path path
-1 | clone after ssh after linux ubuntu get user working
-1 | path find ubuntu to cron in ubuntu cannot open cannot
-1 | open make way bash bash file
-1 | find ubuntu way in new
1 | make path ubuntu program open studio in on file is error batch
-1 | user on query chmod does user kernel my
1 | after registry to file data a traceback cron dll exe
-1 | systemd in program ubuntu program transaction my linux
-1 | change find error command bash run ubuntu best a
1 | dll does the powershell user user powershell new set is user the systemd powershell
-1 | not way kernel new my new program chmod systemd
1 | sudo program new find the program visual run way exe
1 | working make does best dom dll when promise run msi
1 | command explorer why exe git why on promise batch
1 | visual path dll user the new windows
1 | with when new with visual data path using the winapi mysql make
-1 | to run bash on run bash best program error
1 | with get list after cannot program set set open windows
-1 | clone command does all to when grep cannot linux
-1 | after user to grep bash kernel command
-1 | linux data does problem to from sudo jquery not to new
1 | registry with command cmd working cmd the why
1 | windows ubuntu data import the registry winapi way does is
1 | how winapi a is list dll run the run best
1 | list list a change program studio studio when flask file
-1 | is with chmod user a apt using path in after
1 | change get dll all new
1 | msi visual windows problem to all new command
1 | mysql run way powershell list file windows best command cmd
-1 | to working when new cron linux problem
-1 | django problem does linux pandas set when kernel get program
-1 | ubuntu set find linux decorator data data how repository
1 | all working msi open my explorer make from does linux list cannot
-1 | from ubuntu repository path file with get bash command why branch
-1 | open why way bash not path file
1 | way best to command to dll make is explorer does best
1 | when registry user a the visual make after best in
1 | to explorer command a working
1 | change best windows get open why new does batch the
1 | winapi why not find open how windows
1 | open command with chmod to to user does dll way event
1 | path user program a not powershell windows does
1 | way registry working to repository user run
-1 | linux when ubuntu set ubuntu open list program the from to data
1 | registry flask jquery using how is when the windows program
-1 | is grep ubuntu using get using change not ubuntu program browser make kernel on
1 | program new on list best windows user commit command command does
1 | with program with error path dll make with
1 | how column run virtualenv after ntfs list list
1 | cron batch list way best gcc path make
1 | the get cmd all not working node run cmd dll
-1 | my bash get using path how linux user bash the is change
-1 | systemd find linux user command with gcc get
1 | decorator the when on in explorer change clone best make visual get
-1 | sudo user program all with grep all cron
-1 | does does path command not is set linux linux
1 | data is row a from powershell using on
1 | get to list is in change all why dll windows set json cmd
-1 | the best list linux problem makefile way linux using make gcc command
-1 | make repository systemd why to file linux path
1 | open all the from run batch program is all to
-1 | command a open error grep in event using bash problem
-1 | when does list chmod program make ssh my problem bash list on
-1 | file find linux best set postgres after
-1 | open why using pandas path cron new makefile
1 | after get my in ajax when makefile powershell exe command studio
1 | problem why to how registry open best open on with
-1 | change does find sudo best sudo
1 | repository list exe explorer file open does to set
-1 | to working best kernel kernel in does not node react all
1 | cmd studio working make pip powershell error why
1 | to file windows open user pip winapi
1 | way cmd list set cannot new list explorer
-1 | path ubuntu visual data cron bash cannot data after
-1 | tuple user systemd problem error linux error tuple when set is
-1 | sudo bash gcc why how problem not set new
